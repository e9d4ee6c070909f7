/** The screens of quick dogfights and balloon practice. */
@NullMarked
package tailskid.feature.quick.ui;

import org.jspecify.annotations.NullMarked;
