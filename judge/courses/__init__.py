"""What an instructor learns from stored submissions. Imported ones never count here."""
