/** A scenario being edited: its parts, its problems, its history, its balance and its place in the library. */
@NullMarked
package tailskid.table.editor;

import org.jspecify.annotations.NullMarked;
