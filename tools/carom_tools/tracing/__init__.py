"""What is behind `carom trace`: a scene, its reader, and its paths as a table or a picture."""
