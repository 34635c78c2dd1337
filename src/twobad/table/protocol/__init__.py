"""What crosses a table's edge: typed messages, the one reader that checks them, and refusals."""
