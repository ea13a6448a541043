package com.example;

/** Takes the generated module's usual name, which must stay GameSystems in an incremental build. */
final class Systems {}
