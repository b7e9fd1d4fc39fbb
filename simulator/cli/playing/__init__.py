"""The screen and keyboard of `simulate play`. The game itself is `simulator.play`."""
