"""Starts new levels for people to edit: as text, or as Tiled maps with their tileset."""
