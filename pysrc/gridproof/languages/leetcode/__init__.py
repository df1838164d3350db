"""Calling the method of a `class Solution`, as LeetCode does.

Each language has a driver, which reads the arguments as JSON and writes the answers as JSON.
"""
