"""Asking a model: choosing judges, trying them, their errors and their prices."""
