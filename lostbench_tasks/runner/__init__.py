"""The one way to spend money: estimate it, admit each trial, show the progress, and resume."""
