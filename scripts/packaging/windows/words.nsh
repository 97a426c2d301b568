; The installer speaks the language of Windows, or else the first of these.

!insertmacro MUI_LANGUAGE English
LangString purpose 0 "Referee a live-action game of Heroes"
LangString welcome 0 "Heraldo referees a live-action game of Heroes from this laptop.$\n$\nThis puts it in the \
  Start menu, and lets the players' phones reach it through the Windows firewall. Any games that you have saved \
  stay as they are."
LangString installed 0 "Heraldo is in the Start menu. It opens the referee's desk in your browser.$\n$\nIt also \
  opens a window of text. Leave that open while you play: closing it saves the game and stops Heraldo."
LangString running 0 "Heraldo is running. It will save and stop now, and any game will come back paused."
LangString still_running 0 "Heraldo is still running. Close its window, and press Retry."
LangString no_firewall 0 "Heraldo is installed, but the firewall could not be opened for it. If Windows asks when \
  Heraldo starts, allow it on private and public networks."
LangString games_stay 0 "This removes Heraldo. Your games and backups stay, in the folder AppData\Local\Heraldo of \
  your user."

!insertmacro MUI_LANGUAGE Spanish
LangString purpose 0 "Arbitra una partida de Héroes en vivo"
LangString welcome 0 "Heraldo arbitra una partida de Héroes en vivo desde este portátil.$\n$\nSe añadirá al menú \
  Inicio, y el firewall de Windows dejará que los móviles de los jugadores se conecten a él. Las partidas que \
  tengas guardadas no cambian."
LangString installed 0 "Heraldo está en el menú Inicio. Abre la mesa del árbitro en tu navegador.$\n$\nTambién abre \
  una ventana de texto. Déjala abierta mientras jugáis: al cerrarla, Heraldo guarda la partida y se detiene."
LangString running 0 "Heraldo está en marcha. Ahora guardará y se detendrá, y las partidas volverán en pausa."
LangString still_running 0 "Heraldo sigue en marcha. Cierra su ventana y pulsa Reintentar."
LangString no_firewall 0 "Heraldo está instalado, pero no se ha podido abrir el firewall. Si Windows lo pregunta al \
  arrancar Heraldo, permítelo en redes privadas y públicas."
LangString games_stay 0 "Se va a quitar Heraldo. Tus partidas y copias de seguridad se quedan en la carpeta \
  AppData\Local\Heraldo de tu usuario."
