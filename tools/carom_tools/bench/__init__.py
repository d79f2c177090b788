"""`carom bench`: what a ball-step costs beside two other methods, and how many balls leak."""
