"""What a person reads and rules on, and how well a judge agrees with them."""
