"""Full-text search within one tenant's memory."""

from array import array

from models.rules.common.progress import Progress, no_progress
from models.rules.memory.search import search_words
from models.store import across_tenants, saved_memory, search_index
from models.workspace.view import View
from models.workspace.workspace import Workspace


def matching_numbers(view: View, search: str) -> "array[int]":
    """Ascending: the records whose text, id or subject, as the view has it, holds every word. No words match all."""
    numbers = array("q")
    for found in search_index.find(view.connection, view.tenant, view.position.own, search_words(search)):
        numbers.extend(found)
    return numbers


def rebuild_search_index(workspace: Workspace, progress: Progress = no_progress) -> int:
    """Makes it again from the records, and returns how many it holds. History is unchanged."""
    with workspace.store.change() as connection:
        count, tenants = search_index.rebuild(connection, progress), across_tenants.trees(connection)
        saved_memory.forget_all(connection)
    workspace.cache.clear()
    workspace.save_memories(tenants, progress)
    return count
