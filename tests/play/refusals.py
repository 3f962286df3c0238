def codes(client, line):
    """The error code of each message in the reply, or None for one that is no error."""
    return [message.get("code") for message in client.json(line)]
