"""Puts a program on a CIRCUITPY drive without losing a file of its owner's.

Under the drive's `lock`, `plan` and `restore` work out their steps on a `draft` of the drive,
`room` checks that the steps can be taken, and `steps` takes them. docs/flashing.md says why they
are safe to cut short.
"""
