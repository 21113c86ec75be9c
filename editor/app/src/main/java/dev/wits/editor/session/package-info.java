/** What the views share: the open project, the selection, the latest check, and the commands that change them. */
@NullMarked
package dev.wits.editor.session;

import org.jspecify.annotations.NullMarked;
