"""A small window in the screen's corner, from which the given file can be dragged, as from a file manager."""

import sys

import gi

gi.require_versions({"Gdk": "3.0", "Gtk": "3.0"})
from gi.repository import Gdk, GLib, Gtk

icon = Gtk.Button()
icon.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
icon.drag_source_add_uri_targets()
icon.connect("drag-data-get", lambda _icon, _drag, data, *_: data.set_uris([GLib.filename_to_uri(sys.argv[1])]))
window = Gtk.Window(title="Drag source", child=icon, default_width=60, default_height=60)
window.show_all()
Gtk.main()
