/** The flight school: lessons, their marking and their files. */
@NullMarked
package tailskid.feature.school;

import org.jspecify.annotations.NullMarked;
