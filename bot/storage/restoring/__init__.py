"""What storage does about an older copy of the database being put back."""
