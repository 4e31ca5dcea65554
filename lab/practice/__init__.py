"""Seeded questions with worked solutions, and an exam with GATE's marking."""
