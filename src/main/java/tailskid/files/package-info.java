/** JSON in and out: validation, the library of shipped and personal files, and safe writes. */
@NullMarked
package tailskid.files;

import org.jspecify.annotations.NullMarked;
