"""Search in the WebAssembly module: deals that suit the way that the others played, and play-outs in them."""
