def test_a_client_hears_what_another_says(server):
    ada, bo = server.player("Ada"), server.player("Bo", width=40)
    assert "hello" in ada.send("say hello")
    assert "Ada says" in bo.read()
    assert bo.read() == ""
    assert (
        server.python(
            "result = evennia.search_account('Bo')[0].sessions.all()[0].get_client_size()[0]"
        )
        == 40
    )


def test_names_are_free_again_and_clients_come_back(server):
    ada = server.player("Ada")
    server.reload()
    assert "Ada" in ada.send("who")
    assert "You become Ada" in ada.reconnect()
