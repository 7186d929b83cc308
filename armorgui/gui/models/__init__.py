"""Item models. They hold no widgets, and views read them only through `index.data(role)`."""
