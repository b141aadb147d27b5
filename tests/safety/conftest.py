from tests.ui.conftest import app, launch, pick, quick_expert  # noqa: F401
