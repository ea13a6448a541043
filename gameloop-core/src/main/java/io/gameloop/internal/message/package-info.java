/** What is handed to a loop to be run or delivered: tasks, commands and events. */
@NullMarked
package io.gameloop.internal.message;

import org.jspecify.annotations.NullMarked;
