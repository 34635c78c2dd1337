"""Games as arrays of observations, masks and numbered actions, for the environments and the data sets."""
