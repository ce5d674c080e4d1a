"""The cards and controls that the table and the lessons share."""
