/** A window's dealings with the disk: saving, changes made by others, backups and importing. */
@NullMarked
package dev.wits.editor.files;

import org.jspecify.annotations.NullMarked;
