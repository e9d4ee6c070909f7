/** Aircraft, balloons and markers, drawn as nodes and coloured by {@code art.css}. */
@NullMarked
package tailskid.ui.art;

import org.jspecify.annotations.NullMarked;
