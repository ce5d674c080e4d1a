"""What a widget is, and how the build and the page run one."""
