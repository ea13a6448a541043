/** Small collections that the JDK, or Android, does not have. */
@NullMarked
package io.gameloop.internal.collect;

import org.jspecify.annotations.NullMarked;
