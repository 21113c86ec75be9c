/** What entities advertise, and what they have reserved. */
@NullMarked
package dev.wits.world.notice;

import org.jspecify.annotations.NullMarked;
