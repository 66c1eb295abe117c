"""Grades hands, and adds the grades up."""
