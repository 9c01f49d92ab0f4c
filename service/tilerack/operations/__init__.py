"""All that the ways in share: the contract, validation, batches and problems."""
