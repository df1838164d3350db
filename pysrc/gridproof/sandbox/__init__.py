"""Runs a visitor's solution inside the page's sandbox.

The site ships this folder alone, as `gridproof_sandbox`: it must not import the rest of the
package, so that a solution starts fast and can't reach the solvers. The command and the page share
`modules`, `settings` and `leetcode` with it.
"""
