"""What a wrong answer teaches. Nothing here ever sees a hidden case."""
