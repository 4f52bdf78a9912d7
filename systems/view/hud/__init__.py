"""What is drawn over the universe: the readout, the controls and the panels."""
