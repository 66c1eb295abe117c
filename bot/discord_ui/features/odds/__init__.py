"""Any hand's chances, in private."""
