"""The terms, classes and ranking of hands in hold'em and short deck."""
