"""What both importers use: reading files and their fields, notes for the user, and writing a pack."""
