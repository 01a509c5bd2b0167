"""What the terminal and notebooks ask of a judge, on this machine or on a site."""
