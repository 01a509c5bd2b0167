"""All of one owner's work as a JSON file, to keep or to carry to another machine or site."""
