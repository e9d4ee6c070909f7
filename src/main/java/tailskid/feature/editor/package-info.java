/** A scenario being edited. */
@NullMarked
package tailskid.feature.editor;

import org.jspecify.annotations.NullMarked;
