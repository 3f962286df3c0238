"""Applies a panel's changes as the play page's script does."""


def apply_changes(panel, changes):
    for (*path, last), *change in changes:
        holder = panel
        for key in path:
            holder = holder[key]
        if len(change) == 1:
            holder[last] = change[0]
        else:
            holder[last][change[0] : change[0] + change[1]] = change[2]
