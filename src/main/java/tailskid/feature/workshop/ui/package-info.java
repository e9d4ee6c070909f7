/** The screens of the workshop and the Hangar. */
@NullMarked
package tailskid.feature.workshop.ui;

import org.jspecify.annotations.NullMarked;
