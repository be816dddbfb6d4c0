function yes = isvalid(h)
yes = mp_scene('exists', double(h));
end
