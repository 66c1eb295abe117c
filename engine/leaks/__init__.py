"""Finds a player's leaks: the kinds of error that cost them most over many hands.

`findings.findings_in` grades one hand. Findings add up in any order, and `report.report_on` ranks their sum.
"""
