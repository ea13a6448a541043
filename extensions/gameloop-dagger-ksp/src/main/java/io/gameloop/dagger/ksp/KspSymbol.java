package io.gameloop.dagger.ksp;

import com.google.devtools.ksp.symbol.KSAnnotated;
import io.gameloop.dagger.compiler.internal.Symbol;

/** A symbol that wraps one of KSP's nodes. */
interface KspSymbol extends Symbol {
  KSAnnotated node();
}
