"""Drives the measuring programs, and lays their JSON out as tables and plots."""
