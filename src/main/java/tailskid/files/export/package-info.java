/** Files for other programs and for the printer: CSV and PDF. */
@NullMarked
package tailskid.files.export;

import org.jspecify.annotations.NullMarked;
