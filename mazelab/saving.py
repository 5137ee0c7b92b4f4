"""A Jupyter server extension that saves our widgets as their pictures.

A saved widget points into a kernel that will be gone when the notebook is next opened, and
JupyterLab then shows "model not found". Outputs that are not ours are left as they are.
"""

from typing import Any

WIDGET = "application/vnd.jupyter.widget-view+json"


def keep_posters(model: dict[str, Any], **_: Any) -> None:
    if model.get("type") == "notebook":
        for cell in model["content"].get("cells", []):
            for output in cell.get("outputs", []):
                if "mazelab" in output.get("metadata", {}):
                    output["data"].pop(WIDGET, None)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    server.contents_manager.register_pre_save_hook(keep_posters)
